"""What changed between two targets, in meaning rather than in lines."""
