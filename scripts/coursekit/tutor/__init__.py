"""The practice tutor's questions, answers and working, all made at build time. The browser only compares."""
