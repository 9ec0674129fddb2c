// Tells a browser that is too old for the page so. It is written for any browser, and is not built.
(function () {
  if (window.structuredClone && window.HTMLDialogElement && [].findLast) return;
  // Waiting cannot help it.
  document.body.removeChild(document.getElementById("loading"));
  var request = new XMLHttpRequest();
  request.onload = function () {
    var texts = JSON.parse(request.responseText);
    var language = (navigator.language || "en").split("-")[0];
    var notice = document.createElement("p");
    notice.lang = texts[language] ? language : "en";
    notice.dir = "auto";
    notice.textContent = texts[notice.lang];
    notice.setAttribute("role", "alert");
    notice.style.cssText = "margin: 0; padding: 1em; background: #fff; color: #000; font: 1.3em sans-serif";
    document.body.insertBefore(notice, document.body.firstChild);
  };
  request.open("GET", "too-old.json");
  request.send();
})();
