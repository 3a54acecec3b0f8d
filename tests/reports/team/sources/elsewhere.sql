select
    'ELSEWHERE' as address,
    '<script src="ELSEWHERE/script"></script><link rel="stylesheet" href="ELSEWHERE/style">'
    || '<style>@font-face { font-family: f; src: url(ELSEWHERE/font) } b { font-family: f }</style>'
    || '<img src="ELSEWHERE/image"><iframe src="ELSEWHERE/frame"></iframe>'
    || '<b>Text</b><script>window.ran = true</script>' as html
