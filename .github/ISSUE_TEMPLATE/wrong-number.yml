name: Report a wrong number
description: A page, a program or the tutor gives a number that you think is wrong.
title: "Wrong number: "
body:
  - type: input
    id: page
    attributes:
      label: Where is it?
      description: Paste the page's address. For the tutor, the address names the exact question.
    validations:
      required: true
  - type: textarea
    id: printed
    attributes:
      label: What does it say?
      description: Copy the sentence, formula or output.
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What did you get, and how?
      description: Your working, or where the book says otherwise.
    validations:
      required: true
