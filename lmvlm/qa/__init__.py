"""Question sets with gold answers, and the claims that an examinee makes from them."""
