SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#api",
  deepLinking: true,
  validatorUrl: null, // or the contract's address would go to an outside validator
  syntaxHighlight: false, // colouring the long replies takes seconds
});
