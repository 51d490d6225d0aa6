# Leads a process group. Its input is a pipe that only irhound could write to, so `read` returns when irhound has died.
# $1 is the variable that marks the members. Each is stopped before any is killed, so that none starts another
# unseen, and a child that has cleared its environment can still be found by its parent.
trap '' HUP INT TERM
read line
members=
while
  parents=$(echo none $members | tr ' ' '|')
  found=$({
    grep -lsz "^$1=" /proc/[0-9]*/environ
    grep -lsE "^PPid:.($parents)\$" /proc/[0-9]*/status
  } | cut -d / -f 3 | sort -u)
  [ "$found" != "$members" ]
do
  members=$found
  kill -s STOP $members
done
kill -s KILL $members 0
