"""One module for each topic. Every `@kind` in it is a type of question."""
