SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#api",
  deepLinking: true,
  validatorUrl: null, // or the contract's address would go to an outside validator
  syntaxHighlight: false, // colouring the long replies takes seconds
  // Where a media type has "json" in it, a text example would be put in quotes. That would break JSON Lines.
  plugins: [
    (system) => {
      const sample = system.fn.getSampleSchema;
      return { fn: { getSampleSchema: (...given) => (typeof given[3] === "string" ? given[3] : sample(...given)) } };
    },
  ],
});
