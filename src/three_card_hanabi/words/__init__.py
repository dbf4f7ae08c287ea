"""Everything the product says to people, as templates for `str.format`: one module per topic.

The page's own labels are in `page/words.js`.
"""
