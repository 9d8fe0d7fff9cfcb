"""The linear regression course: everything that knows regression, and the command."""
