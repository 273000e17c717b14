# shellcheck shell=bash disable=SC2154
# The Pi's own Wi-Fi network, for phones. It starts at the next boot, so an install over Wi-Fi is not cut off.

HOTSPOT=/etc/NetworkManager/system-connections/partybox-hotspot.nmconnection

declare -A HOTSPOT_FILES=(
    [hotspot/service.conf]=/etc/systemd/system/partybox.service.d/hotspot.conf
    [hotspot/dnsmasq.conf]=/etc/NetworkManager/dnsmasq-shared.d/partybox.conf
    [hotspot/sign-in.sh]=/usr/local/lib/partybox-sign-in.sh
    [units/partybox-sign-in.socket]=/etc/systemd/system/partybox-sign-in.socket
    [units/partybox-sign-in@.service]=/etc/systemd/system/partybox-sign-in@.service
)

check_hotspot() {
    local countries=/usr/share/zoneinfo/iso3166.tab
    [[ ! -e $countries ]] || grep --quiet "^${country}[[:space:]]" $countries ||
        refuse "$country is not a country's code: see $countries (the United Kingdom is GB)"
}

# Twelve characters that are easy to read out and to type on a phone.
new_password() {
    /usr/bin/python3 -c 'import secrets; print(*secrets.SystemRandom().choices("abcdefghjkmnpqrstuvwxyz", k=12), sep="")'
}

write_hotspot() {
    local profile
    # The Pi's Wi-Fi chip is unreliable as an access point with protected management frames.
    profile=$(nmcli --offline connection add type wifi con-name partybox-hotspot ssid Partybox \
        connection.autoconnect-priority 100 wifi.mode ap wifi.band bg wifi.powersave disable wifi.ap-isolation true \
        wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp wifi-sec.pmf disable \
        wifi-sec.psk "$(new_password)" ipv4.method shared ipv4.addresses 10.42.0.1/24 ipv6.method disabled)
    (umask 077 && replace_file $HOTSPOT <<<"$profile")
}

show_hotspot() {
    echo "   From the next boot, phones join the Wi-Fi network $(sed --quiet 's/^ssid=//p' $HOTSPOT)" \
        "with the password $(sed --quiet 's/^psk=//p' $HOTSPOT)"
}

add_hotspot() {
    step "Setting up the Wi-Fi hotspot"
    apt_install network-manager dnsmasq-base wpasupplicant iproute2
    # The radio stays off until it knows which country's rules to follow.
    if command -v raspi-config >/dev/null; then
        run raspi-config nonint do_wifi_country "$country"
    else
        echo "   There is no raspi-config here, so set the Wi-Fi country to $country yourself."
    fi
    [[ -e $HOTSPOT ]] || run write_hotspot
    run show_hotspot
}

# An upgrade renews these for a hotspot that an earlier run made.
install_hotspot_files() {
    local name
    for name in "${!HOTSPOT_FILES[@]}"; do
        run install -D --mode=644 "$HERE/$name" "${HOTSPOT_FILES[$name]}"
    done
    run systemctl enable partybox-sign-in.socket
}

remove_hotspot() {
    local drop_ins=/etc/systemd/system/partybox.service.d
    if [[ -e ${HOTSPOT_FILES[units/partybox-sign-in.socket]} ]]; then
        ! systemd_is_running || run systemctl stop partybox-sign-in.socket
        run systemctl disable partybox-sign-in.socket
    fi
    run rm --force $HOTSPOT "${HOTSPOT_FILES[@]}"
    [[ ! -d $drop_ins ]] || run rmdir --ignore-fail-on-non-empty $drop_ins
}
