select
    name,
    bikes,
    bikes * 2 as "<u>wheels</u>",
    date '2025-03-01' + bikes as bought,
    'javascript:document.title = "ran"' as script,
    '/bikes/' || bikes as bike
from (values
    ('O''Neil <u>x</u> &amp;', 1), ('=2+2 <u>y</u>', 2), ('x'' or ''a''=''a', 4)
) as kit (name, bikes)
