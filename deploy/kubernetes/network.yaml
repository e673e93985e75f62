# The service checks no key, so only the gateway and Prometheus may reach it. It reaches nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kappa-service
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: kappa-service}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: kappa-gateway}
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
          podSelector:
            matchLabels: {app.kubernetes.io/name: prometheus}
      ports:
        - {port: 8000}
        - {port: 8099}
