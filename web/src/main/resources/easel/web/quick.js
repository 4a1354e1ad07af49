// Stands in for the debugging tools, which the script of a Java save leaves out. See QuickPage.java.

// The server answers with a new version, which live.js loads.
const askForTools = address => fetch(address).catch(console.error);

function useTool() {
  askForTools("live/tools-from-now");
  return "Loading the debugging tools. The scene will start again, and then you can use them.";
}

addEventListener("looks-wrong", () => askForTools("live/tools-this-time"));
java.shaderTools = () => ({ showsValue: () => false, takesClicks: () => true, free() {} });
java.capture = () => "";
openPixel = async () => announce(useTool());
saveCapture = async () => useTool();
