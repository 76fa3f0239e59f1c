# Dedicated servers under Agones: kubectl apply -f fleet.yaml
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: sirocco
spec:
  replicas: 2
  scheduling: Packed
  strategy:
    type: RollingUpdate
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 28120
          protocol: UDP
      health:
        initialDelaySeconds: 30
        periodSeconds: 5
        failureThreshold: 3
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9120"
        spec:
          # Longer than the time limit below, so that a draining server can finish its matches.
          terminationGracePeriodSeconds: 660
          containers:
            - name: sirocco
              # Push the image to a registry that the cluster can reach, and name it here.
              image: sirocco-server:0.2.0
              args: ["--matches", "20", "--time-limit", "10", "--metrics-port", "9120", "--drain"]
              resources:
                requests:
                  cpu: "2"
                  memory: 512Mi
                limits:
                  memory: 512Mi
