"""Other predictors, installed on demand and wrapped as `suggest` functions for one scorer."""
