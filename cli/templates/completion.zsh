#compdef gamecert
# Completion for gamecert in zsh, written by `gamecert completion zsh`.
_gamecert() {
  local -a subcommands=(
{{commands}}  )
  if ((CURRENT == 2)); then
    _describe command subcommands
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
{{cases}}  esac
}
if [[ $funcstack[1] == _gamecert ]]; then _gamecert "$@"; else compdef _gamecert gamecert; fi
