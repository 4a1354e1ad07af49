// Stands in for the debugging tools, which the script of a Java save leaves out. See QuickPage.java.
let toolsAsked = false;

// The server answers with a new version, which live.js loads.
function askForTools(address) {
  if (!toolsAsked) fetch(address).catch(console.error);
  toolsAsked = true;
}

function useTool() {
  askForTools("live/tools-from-now");
  return "Loading the debugging tools. The scene will start again, and then you can use them.";
}

addEventListener("looks-wrong", () => askForTools("live/tools-this-time"));
java.shaderTools = () => ({ showsValue: () => false, takesClicks: () => true, free() {} });
java.capture = () => "";
openPixel = async () => announce(useTool());
saveCapture = async () => useTool();
