#!/bin/bash
# Answers one of Android's checks for the internet, on standard input and output, with the link to the box's page.
# Android sends its browser over mobile data while Wi-Fi has no internet, but its sign-in window always uses the Wi-Fi.
set -u

# A connection that is closed with its request unread is reset, and the answer is lost.
for _ in {1..100}; do
    read -r -t 2 -n 4096 line || exit 0
    [[ -n ${line%$'\r'} ]] || break
done

link=$(cat "$1" 2>/dev/null)
if [[ -n $link ]]; then
    printf 'HTTP/1.1 302 Found\r\nLocation: %s\r\n' "$link"
else
    printf 'HTTP/1.1 503 Service Unavailable\r\n'
fi
printf 'Cache-Control: no-store\r\nContent-Length: 0\r\nConnection: close\r\n\r\n'
