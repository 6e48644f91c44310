# Completion for gamecert in bash, written by `gamecert completion bash`.
_gamecert() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local flags='--help --version' offer=(-W '{{commands}}')
  ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in
{{cases}}    *) offer=() ;;
  esac
  [[ $word == -* ]] && offer=(-W "$flags")
  mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}
complete -o filenames -F _gamecert gamecert
