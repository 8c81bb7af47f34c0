"""What people see of a role-play run."""
