# The strip below the stage.
name: Panel
type: CanvasLayer
layer: 2
children:
  - {name: Back, type: ColorRect, position: [0, 366], size: [960, 174], color: "#150F24"}
  - {name: Edge, type: ColorRect, position: [0, 366], size: [960, 3], color: "#FFD23E"}
