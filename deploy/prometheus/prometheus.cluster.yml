# Watches the nodes of docker-compose.cluster.yml: `prometheus --config.file=deploy/prometheus/prometheus.cluster.yml`.
# Run it on the Linux host, or in a container on the cluster's network. The rules look for the job by its name.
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
    # Each node has figures of its own, and nginx hides /metrics. Add a node here when you add it to the cluster.
    static_configs:
      - { targets: ['10.213.67.11:2567'], labels: { instance: node1 } }
      - { targets: ['10.213.67.12:2567'], labels: { instance: node2 } }
      - { targets: ['10.213.67.13:2567'], labels: { instance: node3 } }
