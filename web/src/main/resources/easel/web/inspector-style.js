// How the inspector looks once it has been opened: the rules inside its one element.
const INSPECTOR_STYLE = [
  "{accent-color:var(--accent);--row:1.6rem}",
  "[open]{position:fixed;inset:0 0 var(--button) auto;width:var(--beside);box-sizing:border-box;padding:.25rem .75rem;"
    + "overflow:auto;scrollbar-width:thin;background:#191c25}",
  " details>summary{cursor:pointer;line-height:calc(var(--row) + .4rem);color:var(--quiet)}",
  " details{border-top:1px solid #343a4c}",
  " h2{margin:.5rem 0 0;font:inherit;font-weight:600;color:var(--accent);overflow-wrap:anywhere}",
  " .row{position:relative;display:flex;flex-wrap:wrap;align-items:center;gap:.25rem;margin:.25rem 0;padding-right:1.4rem}",
  " .row>*{flex:1;min-width:0}",
  " .row>button{min-width:max-content}",
  " .row>label{flex:0 0 5.9rem;overflow-wrap:anywhere;line-height:1.15}",
  " .row>:is([type=range],select){min-width:3rem}",
  " :is(input,select,button){box-sizing:border-box;height:var(--row);margin:0;padding:0 .3rem;border:0;"
    + "border-radius:5px;background:#2b3040;color:inherit;font:inherit}",
  " :is(button,select,[type=range],[type=color]){cursor:pointer}",
  " [type=number]{appearance:textfield}",
  " ::-webkit-inner-spin-button{display:none}",
  " [type=range]{padding:0;background:none;touch-action:pan-y}",
  " [type=range]+input{flex:0 0 calc(var(--row) + 1.5rem)}",
  " [type=checkbox]{flex:0 0 1.1rem;margin-right:auto}",
  " [type=color]{padding:0 2px}",
  " .row>.undo{position:absolute;right:0;bottom:0;width:1.3rem;padding:0;background:none;color:var(--accent)}",
  " .undo:disabled{visibility:hidden}",
  " .actions{margin:.6rem 0;padding:0}",
  " canvas{width:100%;margin:.25rem 0;border-radius:5px;"
    + "height:auto;max-height:14rem;object-fit:contain;background:#0d0f14}",
  " p{margin:0;white-space:pre-wrap;overflow-wrap:anywhere;font-variant-numeric:tabular-nums}",
  " p span{float:right}",
  " [role=status]{color:#ff9d96}",
].map(rule => "#inspector" + rule).join("")
  // The scene makes room, so that nothing which a control changes is hidden.
  + "body:has(#inspector[open]){--beside:min(19.5rem,48vw);--bar:0px;--away:none}"
  + "@media(max-aspect-ratio:1){"
  + "body:has(#inspector[open]){--beside:0px;--below:42vh;--bar:var(--button)}"
  + "#inspector[open]{inset:auto 0 var(--button);width:auto;height:var(--below)}}"
  // In a narrow panel, a name has a line of its own, unless a check box fits beside it.
  + "@media(max-width:36rem) and (min-aspect-ratio:1.001){#inspector[open]{padding-inline:.5rem .25rem}"
  + "#inspector .row>label{flex-basis:100%}#inspector .row>label:has(+[type=checkbox]){flex:1}}"
  // Safari zooms in on a field whose letters are smaller than this.
  + "@media(pointer:coarse){#inspector input{font-size:1rem}}@media(pointer:coarse) and (min-height:20rem){#inspector{--row:2.1rem}}";
