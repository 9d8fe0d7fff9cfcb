"""TeX to SVG and MathML, through MathJax."""
