zot_advisor_lib = static_library('zot-advisor',
  'rd-zot-advisor.c',
  'rd-zot-odds.c',
  'rd-zot-routes.c',
  'rd-zot-search.c',
  'rd-zot-suggestion.c',
  dependencies: [zot_dep, m_dep],
)

zot_advisor_dep = declare_dependency(
  link_with: zot_advisor_lib,
  include_directories: '.',
  dependencies: zot_dep,
)
