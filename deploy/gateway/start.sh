#!/bin/sh
# Checks the GATEWAY_ settings, fills them into nginx.conf, and runs nginx. Arguments go to nginx.
set -euf
export LC_ALL=C

refuse() {
  echo "gateway: $1" >&2
  exit 1
}

# check NAME VALUE PATTERN RULE. The value is never shown, since it may be a key.
check() {
  printf '%s' "$2" | tr '\n' '\t' | grep -Eqx "$3" || [ -z "$2" ] || refuse "$1 must be $4."
}

listen=${GATEWAY_LISTEN:-8080}
replicas=${GATEWAY_REPLICAS:-}
probe_port=${GATEWAY_PROBE_PORT:-}
resolver=${GATEWAY_RESOLVER:-}
prefix=${GATEWAY_PREFIX:-}
tls=${GATEWAY_TLS_FOLDER:-}
rate=${GATEWAY_RATE:-50}
burst=${GATEWAY_BURST:-100}
in_flight=${GATEWAY_MAX_IN_FLIGHT:-32}
max_body=${GATEWAY_MAX_BODY_BYTES:-33554432}
timeout=${GATEWAY_TIMEOUT_SECONDS:-60}
scratch=${GATEWAY_SCRATCH:-/dev/shm}

whole='[1-9][0-9]{0,9}'
address='[][A-Za-z0-9._:-]+'
path='(/[A-Za-z0-9._-]+)+'
check GATEWAY_LISTEN "$listen" "($address:)?$whole" "a port, or address:port"
check GATEWAY_REPLICAS "$replicas" "$address:$whole( $address:$whole)*" "host:port, with spaces between several"
check GATEWAY_PROBE_PORT "$probe_port" "$whole" "a port"
check GATEWAY_RESOLVER "$resolver" "$address" "a name server's address"
check GATEWAY_PREFIX "$prefix" '(/[A-Za-z0-9_-]+)+' "a path such as /kappa, with no slash at its end"
check GATEWAY_TLS_FOLDER "$tls" "$path" "an absolute path"
check GATEWAY_SCRATCH "$scratch" "$path" "an absolute path"
check GATEWAY_RATE "$rate" "$whole" "a whole number from 1"
check GATEWAY_BURST "$burst" "$whole" "a whole number from 1"
check GATEWAY_MAX_IN_FLIGHT "$in_flight" "$whole" "a whole number from 1"
check GATEWAY_MAX_BODY_BYTES "$max_body" "$whole" "a whole number from 1"
check GATEWAY_TIMEOUT_SECONDS "$timeout" "$whole" "a whole number from 1"
[ -n "$replicas" ] || refuse "Set GATEWAY_REPLICAS to the service's host:port."

# Patterns, because nginx would match plain strings in any letter case.
keys='' count=0
for key in ${GATEWAY_API_KEYS:-}; do
  check GATEWAY_API_KEYS "$key" '[A-Za-z0-9_-]{32,128}' \
    "keys of 32 to 128 letters, digits, - or _, with spaces between several"
  count=$((count + 1))
  keys="$keys ~^$key\$ key$count;"
done
[ -n "$keys" ] || refuse "Set GATEWAY_API_KEYS. To make a key, run: openssl rand -hex 32"
unset GATEWAY_API_KEYS

servers='' probes=''
for replica in $replicas; do
  servers="$servers server $replica max_fails=0${resolver:+ resolve};"
  probes="$probes server ${replica%:*}:${probe_port:-${replica##*:}} max_fails=0${resolver:+ resolve};"
done

folder=$(mktemp -d "$scratch/gateway.XXXXXX")
chmod 711 "$folder" # if nginx starts as root, its workers are another user
(
  umask 077
  echo "$keys" >"$folder/keys.conf"
)
sed -e "s|@FOLDER@|$folder|g" \
  -e "s|@LISTEN@|$listen${tls:+ ssl}|" \
  -e "s|@CERTIFICATE@|${tls:+ssl_certificate $tls/tls.crt; ssl_certificate_key $tls/tls.key;}|" \
  -e "s|@RESOLVER@|${resolver:+resolver $resolver valid=5s ipv6=off;}|" \
  -e "s|@REPLICAS@|$servers|" \
  -e "s|@PROBES@|$probes|" \
  -e "s|@PREFIX@|$prefix|g" \
  -e "s|@RATE@|$rate|" \
  -e "s|@BURST@|$burst|" \
  -e "s|@MAX_IN_FLIGHT@|$in_flight|" \
  -e "s|@MAX_BODY_BYTES@|$max_body|" \
  -e "s|@TIMEOUT_SECONDS@|$timeout|" \
  "$(dirname "$0")/nginx.conf" >"$folder/nginx.conf"

exec nginx -e stderr -p "$folder" -c "$folder/nginx.conf" "$@"
