# Watches one Holdline server: `prometheus --config.file=deploy/prometheus/prometheus.yml`.
# If you run Prometheus already, copy the job and alerts.yml. The rules look for the job by its name.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

# Alerts show on Prometheus's own page. To have them sent, name an Alertmanager:
# alerting:
#   alertmanagers:
#     - static_configs:
#         - targets: ['127.0.0.1:9093']

scrape_configs:
  - job_name: holdline
    static_configs:
      # The server's own port, because a proxy should hide /metrics.
      - targets: ['127.0.0.1:2567']
