# shellcheck shell=bash
# Completion for branchline-cli. It reads the program's own help, so that it cannot fall behind.

_branchline_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word help commands words path=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}" ''; do
        help=$(LC_ALL=C LANGUAGE=en branchline-cli "${path[@]}" --help 2>/dev/null)
        commands=$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\).*/\1/p' <<<"$help")
        if [[ -z $word ]] || ! grep -qxF -- "$word" <<<"$commands"; then
            break
        fi
        path+=("$word")
    done

    if [[ $current == -* ]]; then
        words=$(grep -oE -- '^  (-[a-z],)?--[a-z-]+' <<<"$help" | grep -oE -- '--[a-z-]+')
    elif [[ $previous == --* ]]; then
        words=$(grep -F -- "  $previous " <<<"$help" | sed -n 's/.*{\([a-z,]*\)}.*/\1/p' | tr , ' ')
    else
        words=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _branchline_cli branchline-cli
