// The API's interactive documentation, served from here so that it loads nothing from another host.
import "swagger-ui-dist/swagger-ui.css";
// It comes minified. To bundle it again would take longer than all the rest of the build.
import swagger from "swagger-ui-dist/swagger-ui-bundle.js?url";

declare const SwaggerUIBundle: (options: object) => void;

const script = document.createElement("script");
script.src = swagger;
script.onload = () => SwaggerUIBundle({ url: "/openapi.json", dom_id: "#docs", validatorUrl: null });
document.head.append(script);
