"""What is asked at each step of the graph."""
