"""The kind of run that checks a file of claims or a document."""
