//! An MCP result in our own vocabulary.

use protocol::{Content, ToolOutput};
use rmcp::model::CallToolResult;
use serde_json::Value;

pub(super) fn convert(result: CallToolResult) -> ToolOutput {
    let mut content: Vec<_> = result.content.into_iter().map(|block| block_from(serde_json::json!(block))).collect();
    if let Some(structured) = result.structured_content.filter(|structured| !is_said_already(structured, &content)) {
        content.push(Content::text(structured.to_string()));
    }
    ToolOutput { content, is_error: result.is_error.unwrap_or(false) }
}

fn block_from(block: Value) -> Content {
    let resource = &block["resource"];
    let embedded = resource["blob"].as_str().zip(resource["mimeType"].as_str());
    let media = embedded.and_then(|(data, mime_type)| Content::media(mime_type, data.to_owned()));
    media
        .or_else(|| serde_json::from_value(block).ok())
        .unwrap_or_else(|| Content::text("[Content of an unknown kind]"))
}

/// Servers are asked to repeat a structured result as text, and some wrap plain text in an object.
fn is_said_already(structured: &Value, content: &[Content]) -> bool {
    let wrapped = structured.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.values().next());
    content.iter().any(|block| {
        let Content::Text { text } = block else { return false };
        let parsed = serde_json::from_str::<Value>(text).ok();
        [Some(structured), wrapped].into_iter().flatten().any(|value| value == text || Some(value) == parsed.as_ref())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn content(result: Value) -> Vec<Content> {
        convert(serde_json::from_value(result).unwrap()).content
    }

    #[test]
    fn a_structured_result_is_given_once() {
        let with_text = |text, structured| {
            content(json!({ "content": [{ "type": "text", "text": text }], "structuredContent": structured }))
        };
        assert_eq!(with_text("{\"a\": 1}", json!({ "a": 1 })), [Content::text("{\"a\": 1}")]);
        assert_eq!(with_text("hi", json!({ "result": "hi" })), [Content::text("hi")]);
        assert_eq!(with_text("Done", json!({ "a": 1 })), [Content::text("Done"), Content::text("{\"a\":1}")]);
    }

    #[test]
    fn an_embedded_picture_is_a_picture() {
        let resource = json!({ "uri": "file:///a.png", "mimeType": "image/png", "blob": "AAAA" });
        assert_eq!(
            content(json!({ "content": [{ "type": "resource", "resource": resource }] })),
            [Content::Image { data: "AAAA".into(), mime_type: "image/png".into() }]
        );
    }
}
