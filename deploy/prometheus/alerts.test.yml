# For each alert, series that fire it and series that must not: `promtool test rules alerts.test.yml`.
rule_files:
  - alerts.yml

tests:
  - name: a server that stays down, but not one that restarts
    interval: 1m
    input_series:
      - series: up{job="holdline", instance="bad"}
        values: 1 0x10
      - series: up{job="holdline", instance="restarted"}
        values: 1 0 1x9
      - series: up{job="other", instance="database"}
        values: 0x11
    alert_rule_test:
      - { alertname: HoldlineDown, eval_time: 1m, exp_alerts: [] }
      - alertname: HoldlineDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad does not answer. Read the end of its log, and start it again; its matches are saved.

  - name: a job that has gone
    interval: 1m
    input_series:
      - series: up{job="holdline", instance="bad"}
        values: 1x9 stale
    alert_rule_test:
      - { alertname: HoldlineNotScraped, eval_time: 9m, exp_alerts: [] }
      - alertname: HoldlineNotScraped
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline }
            exp_annotations:
              summary: >-
                No job is named holdline, so these alerts may miss a fault. Add the job in prometheus.yml, or rename
                it.

  - name: three restarts, but not an upgrade
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="holdline", instance="bad"}
        values: 0 0 120 120 240 240 360x30
      - series: process_start_time_seconds{job="holdline", instance="upgraded"}
        values: 0 0 120x34
    alert_rule_test:
      - { alertname: HoldlineRestarting, eval_time: 5m, exp_alerts: [] }
      - alertname: HoldlineRestarting
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad keeps restarting. Read its log before each start, and check that it has enough memory.
      - { alertname: HoldlineRestarting, eval_time: 25m, exp_alerts: [] }

  - name: saves that keep failing, but not one that is retried
    interval: 1m
    input_series:
      - series: holdline_store_ok{job="holdline", instance="bad"}
        values: 1 0x10
      - series: holdline_store_ok{job="holdline", instance="retried"}
        values: 1 0 1x9
    alert_rule_test:
      - { alertname: HoldlineNotSaving, eval_time: 1m, exp_alerts: [] }
      - alertname: HoldlineNotSaving
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad cannot save, so a restart would lose play. Do not restart it. Mend what its /readyz names, such as
                a full disk.

  - name: a Redis that stays away, but not one that restarts
    interval: 1m
    input_series:
      - series: holdline_redis_up{job="holdline", instance="bad"}
        values: 1 0x10
      - series: holdline_redis_up{job="holdline", instance="back"}
        values: 1 0 1x9
    alert_rule_test:
      - { alertname: HoldlineRedisDown, eval_time: 1m, exp_alerts: [] }
      - alertname: HoldlineRedisDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad has lost Redis, and refuses new matches. Check Redis and the network; the node recovers by itself.

  - name: the first crash, but no ordinary closing
    interval: 1m
    input_series:
      - series: holdline_rooms_closed_total{job="holdline", instance="bad", reason="crashed"}
        values: 0x4 1x30
      - series: holdline_rooms_closed_total{job="holdline", instance="bad", reason="empty"}
        values: 0+5x35
    alert_rule_test:
      - { alertname: HoldlineMatchCrashed, eval_time: 4m, exp_alerts: [] }
      - alertname: HoldlineMatchCrashed
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad, reason: crashed }
            exp_annotations:
              summary: >-
                A match crashed on bad. Its log says whether a pack needs too much work, which you can mend, or there
                is a bug to report.
      - { alertname: HoldlineMatchCrashed, eval_time: 25m, exp_alerts: [] }

  - name: a tenth of turns late, but not a hundredth, nor an idle server
    interval: 1m
    input_series:
      - series: holdline_tick_lateness_seconds_bucket{job="holdline", instance="bad", le="0.05"}
        values: 0+1080x15
      - series: holdline_tick_lateness_seconds_count{job="holdline", instance="bad"}
        values: 0+1200x15
      - series: holdline_tick_lateness_seconds_bucket{job="holdline", instance="fine", le="0.05"}
        values: 0+1188x15
      - series: holdline_tick_lateness_seconds_count{job="holdline", instance="fine"}
        values: 0+1200x15
      - series: holdline_tick_lateness_seconds_bucket{job="holdline", instance="idle", le="0.05"}
        values: 0+0x15
      - series: holdline_tick_lateness_seconds_count{job="holdline", instance="idle"}
        values: 0+0x15
    alert_rule_test:
      - { alertname: HoldlineTicksLate, eval_time: 4m, exp_alerts: [] }
      - alertname: HoldlineTicksLate
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                Battles stutter on bad. Give it a core of its own, add a node, or lower --max-rooms.

  - name: a slower rate that lasts, but not a busy moment
    interval: 1m
    input_series:
      - series: holdline_patch_interval_seconds{job="holdline", instance="bad"}
        values: 0.15x15
      - series: holdline_patch_interval_seconds{job="holdline", instance="recovered"}
        values: 0.2x4 0.1x10
    alert_rule_test:
      - { alertname: HoldlinePatchesSlowed, eval_time: 9m, exp_alerts: [] }
      - alertname: HoldlinePatchesSlowed
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad is so busy that it sends fewer patches. Add a node before its ticks run late.

  - name: a full or a busy server, but not a full match or a drain
    interval: 1m
    input_series:
      - series: holdline_refusals_total{job="holdline", instance="bad", kind="join", reason="server_full"}
        values: 0x4 1x20
      - series: holdline_refusals_total{job="holdline", instance="bad", kind="join", reason="server_busy"}
        values: 0x19 1x5
      - series: holdline_refusals_total{job="holdline", instance="bad", kind="join", reason="full"}
        values: 0+3x25
      - series: holdline_refusals_total{job="holdline", instance="bad", kind="join", reason="draining"}
        values: 0+3x25
    alert_rule_test:
      - { alertname: HoldlineRefusingMatches, eval_time: 4m, exp_alerts: [] }
      - alertname: HoldlineRefusingMatches
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad had no room or no time for a new match. Add a node, or raise --max-rooms if it has CPU to spare.
      - { alertname: HoldlineRefusingMatches, eval_time: 18m, exp_alerts: [] }
      - alertname: HoldlineRefusingMatches
        eval_time: 21m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad had no room or no time for a new match. Add a node, or raise --max-rooms if it has CPU to spare.

  - name: steady refusals of addresses, but not a few, nor requests in a match
    interval: 1m
    input_series:
      - series: holdline_refusals_total{job="holdline", instance="bad", kind="join", reason="rate_limited"}
        values: 0+5x25
      - series: holdline_refusals_total{job="holdline", instance="bad", kind="http", reason="rate_limited"}
        values: 0+5x25
      - series: holdline_refusals_total{job="holdline", instance="few", kind="http", reason="rate_limited"}
        values: 0+2x25
      - series: holdline_refusals_total{job="holdline", instance="few", kind="request", reason="rate_limited"}
        values: 0+100x25
    alert_rule_test:
      - { alertname: HoldlineRateLimiting, eval_time: 14m, exp_alerts: [] }
      - alertname: HoldlineRateLimiting
        eval_time: 22m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad keeps refusing addresses that are over their limits. Behind a proxy, set --trust-proxy. For an
                event, raise the limits. Block a flood at the firewall.

  - name: nine tenths of the files in use, but not half
    interval: 1m
    input_series:
      - series: process_open_fds{job="holdline", instance="bad"}
        values: 900x10
      - series: process_max_fds{job="holdline", instance="bad"}
        values: 1000x10
      - series: process_open_fds{job="holdline", instance="fine"}
        values: 500x10
      - series: process_max_fds{job="holdline", instance="fine"}
        values: 1000x10
    alert_rule_test:
      - { alertname: HoldlineFewFilesLeft, eval_time: 4m, exp_alerts: [] }
      - alertname: HoldlineFewFilesLeft
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad is near its limit of open files, and each player takes one. Raise the limit (ulimit -n, or
                LimitNOFILE in systemd).

  - name: a drain that is done, but not one with matches left, nor an idle server
    interval: 1m
    input_series:
      - series: holdline_draining{job="holdline", instance="bad"}
        values: 1x12
      - series: holdline_rooms{job="holdline", instance="bad"}
        values: 2 1 0x10
      - series: holdline_draining{job="holdline", instance="playing"}
        values: 1x12
      - series: holdline_rooms{job="holdline", instance="playing"}
        values: 1x12
      - series: holdline_draining{job="holdline", instance="idle"}
        values: 0x12
      - series: holdline_rooms{job="holdline", instance="idle"}
        values: 0x12
    alert_rule_test:
      - { alertname: HoldlineDrained, eval_time: 6m, exp_alerts: [] }
      - alertname: HoldlineDrained
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: info, job: holdline, instance: bad }
            exp_annotations:
              summary: >-
                bad is drained, and starts no match. Upgrade or stop it now, or end the drain on /admin.

  - name: open reports, once for a cluster, until they are dealt with
    interval: 1m
    input_series:
      - series: holdline_open_reports{job="holdline", instance="node1"}
        values: 2x35 0x5
      - series: holdline_open_reports{job="holdline", instance="node2"}
        values: 2x35 0x5
    alert_rule_test:
      - { alertname: HoldlineReportsWaiting, eval_time: 29m, exp_alerts: [] }
      - alertname: HoldlineReportsWaiting
        eval_time: 31m
        exp_alerts:
          - exp_labels: { severity: info, job: holdline }
            exp_annotations:
              summary: >-
                Reports from players have been open for half an hour. Read them on /admin.
      - { alertname: HoldlineReportsWaiting, eval_time: 38m, exp_alerts: [] }

  - name: a report with no admin, but not one that is kept
    interval: 1m
    input_series:
      - series: holdline_reports_total{job="holdline", instance="bad", outcome="not_taken"}
        values: 0x4 1x5
      - series: holdline_reports_total{job="holdline", instance="bad", outcome="kept"}
        values: 0+1x10
    alert_rule_test:
      - { alertname: HoldlineReportsLost, eval_time: 4m, exp_alerts: [] }
      - alertname: HoldlineReportsLost
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: info, job: holdline, instance: bad, outcome: not_taken }
            exp_annotations:
              summary: >-
                A player tried to report somebody on bad, where nobody can read reports. Set --admin-password.
