//! Up to 6.0, Gradio leaves `required` out of a schema, yet refuses a call that lacks an argument.

use std::sync::Arc;

use rmcp::model::Tool;
use serde_json::Value;

use super::Gradio;

impl Gradio {
    pub async fn fill_in_required(&self, tools: &mut [Tool]) {
        if tools.iter().any(|tool| tool.input_schema.contains_key("required")) {
            return;
        }
        let Some(info) = self.look_up("gradio_api/info").await else { return };
        for tool in tools {
            if let Some(required) = required_by(tool, &info["named_endpoints"]).filter(|names| !names.is_empty()) {
                Arc::make_mut(&mut tool.input_schema).insert("required".into(), required.into());
            }
        }
    }
}

/// `None` unless an endpoint has both the tool's name and its parameters.
fn required_by(tool: &Tool, endpoints: &Value) -> Option<Vec<Value>> {
    let named = endpoints.as_object()?.iter().filter(|(route, _)| tool.name.ends_with(route.trim_start_matches('/')));
    let parameters = named.max_by_key(|(route, _)| route.len())?.1["parameters"].as_array()?;
    let properties = tool.input_schema.get("properties")?;
    let is_known =
        |parameter: &Value| parameter["parameter_name"].as_str().is_some_and(|name| properties.get(name).is_some());
    let needed = parameters.iter().filter(|parameter| parameter["parameter_has_default"] == false);
    parameters.iter().all(is_known).then(|| needed.map(|parameter| parameter["parameter_name"].clone()).collect())
}
