# Ends the program, whose process id is $1, and all that it started. It acts when its input
# closes, which happens however the judge ends. The program leads a process group of its own.

# Also reaches those that have left the group, as `timeout` and `setsid` do.
end_tree() {
    kill -s STOP "$1"
    for child in $(cat /proc/"$1"/task/*/children || pgrep -P "$1"); do
        end_tree "$child"
    done
    kill -s KILL -- "-$1"
    kill -s KILL "$1"
}

# A line means that the program has exited, so that its id may be another's by now.
if read -r _; then
    kill -s KILL -- "-$1"
else
    end_tree "$1"
fi
