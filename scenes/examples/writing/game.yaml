# Ten writing systems: `showdown --scene examples/writing`. On Debian, install fonts-noto-core and fonts-noto-cjk.
# A game that ships should keep such fonts under assets/, since `system:` finds only what a machine has.
title: Ten writing systems
background: "#15141F"
main: examples/writing/page
fallback_fonts:
  - system:NotoSansThai-Regular.ttf
  - system:NotoSansDevanagari-Regular.ttf
  - system:NotoSansHebrew-Regular.ttf
  - system:NotoSansArabic-Regular.ttf
  - system:NotoSansCJK-Regular.ttc
