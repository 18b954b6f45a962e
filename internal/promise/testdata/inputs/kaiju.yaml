name: Mara
str: 12
kaiju: {str: 30}
primal: 3
