"""Runs programs, notebooks and the course's own code as cached jobs, each in an empty folder."""
