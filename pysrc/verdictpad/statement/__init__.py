"""Reads a problem's statement, however it arrives.

    a copy or a file ─▶ Markdown with TeX ─▶ sections and samples

copy       what the clipboard holds: plain text, and often HTML beside it
formula    a piece of mathematics, which a page may have set with KaTeX, MathJax, MathML or plain tags
fence      a block of Markdown between lines of ```, whose text is exact
"""
