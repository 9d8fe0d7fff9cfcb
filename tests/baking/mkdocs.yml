# A two-page course about another subject, on which the engine is tested.
site_name: Baking
theme: {name: material, font: false}
plugins:
  - coursekit: {course: baking}
markdown_extensions:
  - toc: {permalink: "#"}
