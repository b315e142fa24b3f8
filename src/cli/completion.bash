# shellcheck shell=bash
# Completion for marienbad. Where it offers nothing, bash completes file names.
_marienbad() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words='' word
  local options='--format --output --lang --misere --detail --known --only --blank --title --slides --fragment --templates --help'
  local verbs='explain theory game tree check values graph games find play exercises explore practice build latex answer'
  local exam='--seed --variants --distinct --roster --id-column --encoding --key'
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in
    explain) options+=' --from --columns --encoding' ;;
    values | check) options+=' --max' ;;
    tree) options+=' --add' ;;
    play) options+=' --second' ;;
    # --answers and --id are left out: they work only in a lesson.
    practice) options+=' --ask --count --heaps --min --max --mix --seed' ;;
    exercises) options+=" --ask --points --space --no-figure --from --columns --count --heaps --min --max --mix $exam" ;;
    build) options+=" --watch --strict --root --with --json-links $exam" ;;
    esac
  done
  case $previous in
  -f | --format) words='text html markdown json latex pdf svg moodle' ;;
  -l | --lang) words='cs en' ;;
  --encoding) words='UTF-8 WINDOWS-1250 ISO-8859-2 CP852' ;;
  --detail) words='brief normal full' ;;
  --known) words='rules binary nim-sum nim positions mex grundy all' ;;
  --only) words='position rules table figure answer terms statement proof example' ;;
  --ask) words='moves sum count find mistake values' ;;
  --with) words='slides pdf slides,pdf' ;;
  --mix) words='zero single several trap endgame' ;;
  theory) words='rules lemma theorem misere positions grundy period wythoff fibonacci moore coins mock-turtles ruler tartan hackenbush chomp' ;;
  values) words='kayles dawson lasker grundy wythoff fibonacci mock-turtles ruler take= octal=' ;;
  esac
  if [[ $current == -* ]]; then
    words="$options --version"
  elif ((COMP_CWORD == 1)); then
    words=$verbs
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _marienbad marienbad
