// The article's own slider sets the learning rate of one figure.
const rates = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30];
const slider = document.querySelector("#rate");
const figure = document.querySelector("#rate-figure");

slider.addEventListener("input", async () => {
  const lr = rates[slider.valueAsNumber];
  document.querySelector("output").value = slider.ariaValueText = String(lr);
  await figure.edit({ training: { lr } });
  await figure.play();
});
