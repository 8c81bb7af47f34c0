"""A record for the examiner to hold: its passages, and the search for the telling ones."""
