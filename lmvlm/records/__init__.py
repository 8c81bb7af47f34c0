"""What is stored: claims, trials, findings and summaries."""
