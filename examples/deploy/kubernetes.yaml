# Put your image below. The replicas share their ledger in a Redis or Valkey of yours, so give its address:
#   kubectl create secret generic cribbage --from-literal seal="$(cribbage keygen)" \
#     --from-literal ledger=redis://:PASSWORD@HOST:6379/0
#   kubectl apply -f kubernetes.yaml
# Add a Service and an Ingress of your own for port 8000, with TLS and rate limits.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cribbage
spec:
  replicas: 2
  selector:
    matchLabels: {app: cribbage}
  template:
    metadata:
      labels: {app: cribbage}
    spec:
      terminationGracePeriodSeconds: 30  # covers the sleep below, and 20 seconds for requests in flight
      volumes:
        - name: keys
          secret: {secretName: cribbage}
      containers:
        - name: cribbage
          image: YOUR_IMAGE
          env:
            - name: CRIBBAGE_SEAL_KEYS_FILE
              value: /keys/seal
            - name: CRIBBAGE_LEDGER
              valueFrom:
                secretKeyRef: {name: cribbage, key: ledger}
            - name: GUNICORN_CMD_ARGS
              value: --keep-alive 620  # longer than Google's load balancer keeps an idle connection
          volumeMounts:
            - {name: keys, mountPath: /keys}
          resources:
            limits: {cpu: 1, memory: 300Mi}  # each CPU gets a worker, so allow 200 MB more with each
          readinessProbe:
            httpGet: {path: /health, port: 8000}
          livenessProbe:
            httpGet: {path: /health, port: 8000}
            initialDelaySeconds: 10
            timeoutSeconds: 5
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}  # until traffic has moved away
