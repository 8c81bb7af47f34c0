"""The paper's tables, for any examiner and examinee."""
