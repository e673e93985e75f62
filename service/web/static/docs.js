// Without `validatorUrl: null`, Swagger UI would send the contract's address to an outside validator.
SwaggerUIBundle({ url: "openapi.yaml", dom_id: "#api", validatorUrl: null, deepLinking: true });
