"""The examinee's own answers to questions, and whether they match the gold ones."""
