"""`make bench`: times everything that a user waits for, beside stock Material, in one run."""
