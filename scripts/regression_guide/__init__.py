"""Builds and checks the linear regression study site."""
