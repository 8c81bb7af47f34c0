"""Small tools that know nothing of claims."""
