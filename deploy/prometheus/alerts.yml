# Alert rules for Holdline. After an edit, run `promtool test rules alerts.test.yml`.
groups:
  - name: holdline-health
    rules:
      - alert: HoldlineDown
        expr: up{job="holdline"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: >-
            {{ $labels.instance }} does not answer. Read the end of its log, and start it again; its matches are
            saved.

      - alert: HoldlineNotScraped
        expr: absent(up{job="holdline"})
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: >-
            No job is named holdline, so these alerts may miss a fault. Add the job in prometheus.yml, or rename it.

      - alert: HoldlineRestarting
        expr: changes(process_start_time_seconds{job="holdline"}[15m]) >= 3
        labels: { severity: critical }
        annotations:
          summary: >-
            {{ $labels.instance }} keeps restarting. Read its log before each start, and check that it has enough
            memory.

      - alert: HoldlineNotSaving
        expr: holdline_store_ok == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: >-
            {{ $labels.instance }} cannot save, so a restart would lose play. Do not restart it. Mend what its /readyz
            names, such as a full disk.

      - alert: HoldlineRedisDown
        expr: holdline_redis_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: >-
            {{ $labels.instance }} has lost Redis, and refuses new matches. Check Redis and the network; the node
            recovers by itself.

      - alert: HoldlineMatchCrashed
        expr: increase(holdline_rooms_closed_total{reason="crashed"}[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: >-
            A match crashed on {{ $labels.instance }}. Its log says whether a pack needs too much work, which you can
            mend, or there is a bug to report.

  - name: holdline-capacity
    rules:
      # Over 5% of turns begin more than a tick late. A server with no match has no turns, and the ratio is NaN.
      - alert: HoldlineTicksLate
        expr: |-
          1 - rate(holdline_tick_lateness_seconds_bucket{le="0.05"}[5m])
            / ignoring (le) rate(holdline_tick_lateness_seconds_count[5m]) > 0.05
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: >-
            Battles stutter on {{ $labels.instance }}. Give it a core of its own, add a node, or lower --max-rooms.

      # The steps are 0.1, 0.15 and 0.2.
      - alert: HoldlinePatchesSlowed
        expr: holdline_patch_interval_seconds > 0.125
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: >-
            {{ $labels.instance }} is so busy that it sends fewer patches. Add a node before its ticks run late.

      - alert: HoldlineRefusingMatches
        expr: |-
          sum without (kind, reason) (increase(holdline_refusals_total{reason=~"server_full|server_busy"}[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: >-
            {{ $labels.instance }} had no room or no time for a new match. Add a node, or raise --max-rooms if it has
            CPU to spare.

      # More than six refusals a minute. Those of kind "request" are one player clicking fast.
      - alert: HoldlineRateLimiting
        expr: |-
          sum without (kind, reason) (rate(holdline_refusals_total{kind!="request", reason="rate_limited"}[5m])) > 0.1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: >-
            {{ $labels.instance }} keeps refusing addresses that are over their limits. Behind a proxy, set
            --trust-proxy. For an event, raise the limits. Block a flood at the firewall.

      - alert: HoldlineFewFilesLeft
        expr: process_open_fds{job="holdline"} / process_max_fds > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: >-
            {{ $labels.instance }} is near its limit of open files, and each player takes one. Raise the limit (ulimit
            -n, or LimitNOFILE in systemd).

  - name: holdline-community
    rules:
      - alert: HoldlineDrained
        expr: holdline_draining == 1 and holdline_rooms == 0
        for: 5m
        labels: { severity: info }
        annotations:
          summary: >-
            {{ $labels.instance }} is drained, and starts no match. Upgrade or stop it now, or end the drain on
            /admin.

      # Every node gives the whole cluster's figure.
      - alert: HoldlineReportsWaiting
        expr: max by (job) (holdline_open_reports) > 0
        for: 30m
        labels: { severity: info }
        annotations:
          summary: >-
            Reports from players have been open for half an hour. Read them on /admin.

      - alert: HoldlineReportsLost
        expr: increase(holdline_reports_total{outcome="not_taken"}[1h]) > 0
        labels: { severity: info }
        annotations:
          summary: >-
            A player tried to report somebody on {{ $labels.instance }}, where nobody can read reports. Set
            --admin-password.
